why_peaceful: Nobody fights in a peaceful game.

action_attack: Attack
action_block: Block
action_break: Break
fight_step_back: Step back
fight_run: Run, for stamina
fight_pedal: Pedal for stamina
fight_how_attack: Best while your foe is reeling.
fight_how_block: Stops a blow with a round ring.
fight_how_break: Beats a guard, or cuts a blow short.
fight_how_flee: Hold it to run away.
fight_how_flee_twice: Twice to run away.
fight_answer_attack: Block!
fight_answer_break: Break, or step back!
fight_foe_staggered: Strike now!
fight_foe_exhausted: Exhausted!
fight_foe_block: Break its guard!
fight_spent: Exhausted! Pedal!
fight_spent_on_foot: Exhausted! Hold Run!
fight_staggered: Staggered!
fight_blocked: Blocked
fight_dodged: Dodged
fight_lost: "-{count}"
fight_telling: "{count}!"
fight_defeated: Everything goes dark…
fight_woke: You wake at home
fight_woke_more: Nothing is lost, and your ride goes on.

settings_wilds: Difficulty
difficulty_about: Change it whenever you like. Nothing is locked away on any of them.

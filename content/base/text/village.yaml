action_inspect: Inspect
action_village: Village page
action_send: Send villagers
do_village: Village
inspect_one: Inspect {name}
nothing_to_inspect: There is nobody and nothing to inspect here
others_nearby: Others
deliver: Deliver {goods}
pick_up: Pick up {goods}
take_down_flag: Take down the flag
nothing_to_demolish: There is nothing here that you can take down
nothing_to_flag: Ride up to a tree, a rock or a bush to send villagers to it
flag_for: Flag for {good}
flag_planted: Villagers will come for the {good} here
flag_worked_out: The {good} at the flag has all been gathered

# Inspect
nothing_listed: None
and_more: "{names} and {count} more"
fact_glad: Glad of
fact_sad: Troubles
fact_skills: Skills
fact_home: Home
fact_tools: Tools
fact_friends: Friends
fact_state: State
fact_workers: Working
fact_visitors: Visiting
fact_residents: Home of
skill: "{trade} {count}%"
health: Health
being_built: Being built
beds_taken: "Beds: {have} of {count}"
mood_miserable: Miserable
mood_unhappy: Unhappy
mood_content: Content
mood_happy: Happy
mood_delighted: Delighted
go_build: Build {thing}
assign: Assign trade
trade_for: A trade for {name}
trade_assigned: "{trade}, as you asked"
trade_about: They will put this work before all other, and lend a hand elsewhere when none is wanted.
no_trade: Any work
no_trade_about: They will turn their hand to whatever is wanted, and the village may appoint them to a trade.

# The village page
village_overview: Overview
village_people: People
village_stocks: Stocks
village_wishes: Wishes
village_no_people: Nobody lives here yet. Free beds and food draw newcomers.
village_no_wishes: Nobody wishes for anything just now.
village_trouble: held up
village_next: Next village
village_switch: Show this village
village_figures: "People: {count} · At work: {working}\nFree beds: {beds} · Meals in stock: {meals}"
newcomers_come: Newcomers are welcome, and more will come
newcomers_stay_away: No newcomers are coming
stock_of_target: "{have} / {target}"
stock_figures: "In stock: {have} · Target: {target} · Priority: {priority}"
target_usual: Usual target
priority: Priority
priority_normal: normal
priority_high: high
priority_low: low
priority_stopped: stopped
in_stock: In stock
hours_ago: "{count} h ago"
chart_now: Now
wished_by: Wished for by {names}

# The build menu
and_last: "{others} and {last}"
building_makes: Makes {goods}.
building_makes_from: Makes {goods} from {inputs}.
building_beds: "Beds: {count}."

# The debug view
setting_debug_view: Debug view
setting_debug_view_about: For modders. Adds a page to Inspect that shows a villager's scores and running plan, and can pause the game and step through it.
debug: Debug
debug_title: "{name} · tick {count}"
debug_paused: "{name} · tick {count} · paused"
debug_scores: Best openings, by score
debug_plan: Plan
debug_no_plan: No plan is running
debug_variables: Variables
debug_mind: Mind
debug_since: since tick {count}
debug_step: Next step
debug_tick: One tick

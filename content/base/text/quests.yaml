action_journal: Journal

why_quest_title: "{title}"
why_quest_offered: A favour to ask
why_quest_has_favour: Ride up to {name} and talk
why_quest_collect: "{done} of {all} found"
why_quest_defeat: "{Thing}: {done} of {all} beaten"
why_quest_deliver: Take the parcel to {name}
why_quest_return: Go back to {name}
why_quest_knock: "{name} is indoors: knock at the door"
why_quest_scout: Find {place}
why_quest_catch: Sprint after the {thing}, and catch it
why_quest_catch_none: Wait for a mount to come back
why_quest_race_start: The clock starts at the first gate
why_quest_race_start_best: Ride to the first gate. Your best is {best}
why_quest_race: "{time} · gate {done} of {all}"
why_quest_race_best: "{time} · gate {done} of {all} · best {best}"
why_quest_build: Build {one} in the village
why_quest_build_short: Gather {count} more {good}
why_quest_build_rising: Help to finish the {thing}
why_quest_build_waiting: The {thing} is waiting for goods
why_quest_bring: Gather {count} more {good} for the village
why_quest_gone: That quest is no longer open.
why_quest_too_far: Ride up to {name} first.
why_quest_unfinished: That is not done yet.
why_quest_hands_full: You have {count} quests in hand. Finish or abandon one first.

quest_talk: Talk to {name}
quest_knock: Knock for {name}
quest_hand_in: "Hand in: {title}"
quest_accept: I'll do it
quest_take: Accept
quest_later: Not now
quest_decline: No, thank you
quest_decline_note: They will think of something else.
quest_later_note: The offer waits in your journal for a while.
quest_permit: "Reward: {one} to build"
quest_permits: "Reward: {Thing}, {count} to build"
quest_prize: "Reward: {count} {thing}"
quest_parcel: To {name}
quest_away: Head {way}.
quest_to_beat: Your best is {best}. Beat it for twice the reward.
quest_no_best: Finish at any pace to set your time.
quest_already: You can hand this in at once.
quest_done: Quest complete!
quest_ride_on: Ride on
quest_build_now: Build it now
quest_quoted: "“{title}”"
quest_hear_next: What next?
quest_in_build_menu: It is waiting in the build menu.
quest_taken: "New quest: {title}"
quest_dropped: "Abandoned: {title}"
quest_passed_on: "{name} has taken over “{title}”."
race_begun: Go!
race_first: "{time}. That is the time to beat."
race_record: "{time}. A new best, and twice the reward!"
race_slower: "{time}. Your best is still {best}."
race_aided: "{time}, with a mount. It does not count as a best."

journal_open: Quests
journal_done: Done
journal_races: Races
journal_none_open: No quests in hand. Look for a villager under a gold mark.
journal_none_done: Nothing yet. Quests that you hand in are remembered here.
journal_no_races: Finish a race, and your best time is kept here.
journal_track: Track
journal_offer: On offer
journal_read: Read
journal_abandon: Abandon
journal_abandon_title: Abandon this quest?
journal_keep: Keep it
journal_day: Day {day}
journal_from: "{name}: “{line}”"
journal_race: "Your best is {best}, over about {metres} m. Times ridden: {count}."

# Why a villager cannot take up an offer, or gave one up.
why_taken: Someone else is already at it
why_wrong_state: It is not ready for that
why_not_home: Only for those who live there
why_not_wanted: Nobody wants more {good}
why_not_wished: Nobody else there wishes for it
why_not_trained: Only for someone of that trade
why_not_now: Not just now
why_no_way: There is no way to get there
why_none_near: There is no {thing} nearby
why_none_in_reach: There is no way to any {thing} nearby
why_needs_input: Needs {count} more {good}
why_needs_tool: Needs {one}
why_nothing_to_do: There is nothing to do there
why_stores_full: No store has room for more {good}
why_got_away: It got away
why_no_room: There is no room
why_gave_up: It came to nothing
why_interrupted: Something more pressing came up

# The links of a chain. Each is explained by the next, and the first is given a capital.
why_is_doing: "{name} is {doing}"
why_is_busy: "{name} is busy"
why_is_choosing: "{name} is wondering what to do next"
why_is_bringing: "{name} is bringing {good}"
why_is_storing: "{name} is taking {good} to a store"
why_animal_is: the {thing} is {doing}
why_has_fallen: the {thing} has fallen
why_for_good: for {good}
why_for_wish: for {name}, who wants {wish}
why_for_own_wish: because {name} wants {wish}
why_for_site: for the new {thing}
why_for_thing: for the {thing}
why_for_stock: to keep the stores stocked
why_for_flag: because you asked for the {good} there
why_for_you: because you asked
why_for_need: because {name} wanted {need}
why_wishes: "{name} wants {wish}"
why_person_needs: "{name} needs {good}"
why_place_needs: the {thing} needs {good}
why_none_spare: the village has no {good} to spare
why_lacks_tool: "{name} needs {one}"
why_waits_for: the {thing} is waiting for {count} more {good}
why_below_target: the village has {have} of the {target} {good} that it wants
why_is_needed: the village needs {good}
why_is_wanted: the village wants more {good}
why_unfinished: the {thing} is not finished yet
why_would_be: "{name} would be {doing}"
why_gave_it_up: "{name} tried, and will try again"
why_no_work_but: there is no work to be had, though the village wants {good}
why_rests: the {thing} is idle, as it should be

# Ends that need nothing of the player.
why_enough: the village has all the {good} that it wants
why_in_state: "the {thing} is not ready: it is {state}"
why_going_up: the {thing} has all it needs, and is going up
why_about_to_ask: the village is about to see to it
why_on_its_way: enough is on its way
why_tool_elsewhere: "{name} owns one, and can do that work"
why_party_wanted: the party is waiting for {count} more to be free
why_from_hour: that work starts at {time}
why_all_asleep: it must wait for the morning, as the village is asleep
why_all_off_duty: it must wait for working hours
why_all_busy: everyone is busy with other work
why_next_free_hand: all is ready for the next free pair of hands
why_off_duty: "not at work: these are not working hours"
why_work_can_wait: "taking a break, with work to go back to: {doing}"
why_work_in_hand: "not at work: all that is wanted is already in hand"
why_nothing_wanted: "not at work: the village has all that it wants"
why_villageless: "not at work: there is no village to work for"

# Ends that the player can mend.
why_build_one: "nobody is {doing}: build {one}"
why_build_for_wish: "that cannot be had in this home: build {one}"
why_made_nowhere: nothing that can be built makes {good}
why_only_found: "nobody gathers {good}: find {one} and send villagers to it"
why_circular: "it takes {good} to make {good}: bring some, or find another source"
why_stopped: you have stopped all work on {good}
why_no_villagers: "nobody lives here yet: build a home and stock some food"
why_no_home: "{name} has no home: build one"
why_nobody_else: there is nobody else here to do it
why_nobody_trained: "nobody else is a {trade}: assign the trade to someone"
why_short_handed: "{doing} takes {count} people: make room for newcomers"
why_nobody_grants: nobody knows how to grant that
why_cannot_reach: "nobody can get to the {thing}: clear a way"
why_stock_cut_off: "nobody can get to the {good} in the {thing}: clear a way"
why_nothing_near: "no {sought} can be found near the {thing}: ride out and look further afield"
why_nothing_in_reach: "nobody can get to the {sought} near the {thing}: clear a way"

# Why a player's order is refused.
why_nothing_it_wants: You carry nothing that it wants
why_being_fetched: Someone is already coming for that
why_nobody_to_send: There is nobody to send yet
why_already_flagged: There is already a flag here
why_no_way_here: No villager can find a way here

# What makes a villager happy or unhappy.
why_no_bed: Has no bed
why_going_without: Badly needs {want}
why_longing: Really wants {want}
why_wish_unmet: Still wishes for {want}
why_wish_granted: Was given {want}
why_has_a_friend: Has a friend
why_has_friends: Has {count} friends
why_married: Married to {name}
why_pretty_home: Lives in a pretty spot
why_handsome_village: Proud of the village
why_celebrated: Enjoyed {occasion}

# Why no newcomer is on the way.
why_no_free_bed: There is no free bed
why_too_little_food: "Too little food in store: {count} more would do"
why_too_unhappy: Word has got round that people here are unhappy
why_no_way_in: There is no way into the village
why_no_newcomers: This village takes no newcomers

newcomer_coming: "{name} is coming to live in {village}"
thinking_of_leaving: "{name} is thinking of leaving {village}. {why}."
villager_leaving: "{name} is leaving {village} for good. {why}."
occasion_for_two: "{occasion} for {one} and {other}"
occasion_announced: "{village} will hold {occasion} at {time}"
occasion_beginning: Everyone in {village} is gathering for {occasion}
occasion_called_off: "{village} has called off {occasion}"

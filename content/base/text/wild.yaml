# Why a party cannot set out, or did not finish.
why_too_few: Needs {count} more to come along
why_too_slow: The others would not wait
why_party_broke_up: Too few were left to go on

why_unworkable: "{name}: it must be {until} first"

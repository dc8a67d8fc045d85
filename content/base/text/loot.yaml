item_name: "{Thing}"
item_name_prefix: "{prefix} {thing}"
item_name_suffix: "{Thing} {suffix}"
item_name_prefix_suffix: "{prefix} {thing} {suffix}"

use_heal: Heals {count} health
use_refresh: Restores {count} stamina
use_permit: Grants a building permit

why_bag_full: Your bag is full
why_bag_empty: Your bag is empty
why_no_such_item: You no longer have that
why_already_worn: You are wearing the {thing} already
why_not_wearable: The {thing} cannot be worn
why_nothing_worn: You are wearing nothing there
why_no_use: The {thing} cannot be used up
why_not_hurt: You are not hurt
why_not_tired: You are not tired

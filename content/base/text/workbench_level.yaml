level_yours: Yours
level_copies: From a copy
level_new_valley: New valley
level_new_valley_about: Open country with a lake and a trail, to shape and to fill. Left and right choose how large.
level_land: "{name}, {metres} m across"
level_metres: "{metres} m"
level_new_cave: New cave
level_new_cave_about: A way in and one room. Carve more, add foes and chests, and the rider wins by clearing it.
level_copy_cave_about: Begin with a copy of this cave's rooms, foes and chests.
level_copy_about: Opens as a level of your own. The original stays as it is.
level_a_cave: Cave
level_a_valley: Valley
level_begin: Begin
level_copy: Copy
level_name_it: Name the level
level_my_valley: My valley
level_my_cave: My cave
level_not_opened: The level cannot be opened

level_play: Play
level_open: Levels
level_error: "Mend this or undo it: {message}"
level_saved_lost: "Out of the rider's reach: {count}"
level_find: Centre

level_tool_select: Select
level_tool_select_about: Click anything to see its fields, and drag it to move it.
level_tool_place: Place
level_tool_place_about: Set down a building, a foe, a chest or anything else.
level_tool_treasure: Treasure
level_tool_treasure_about: Mark spots that each new game fills by chance.
level_tool_start: Start
level_tool_start_about: Where the rider begins, and with what.
level_tool_level: Level
level_tool_level_about: Its name, its hour and its weather.
level_tool_check: Check
level_tool_check_about: Lists whatever the rider cannot get to.

level_hint_select: Select
level_hint_move: Drag to move
level_hint_place: Place, or drag to aim
level_rotate: Rotate
level_duplicate: Duplicate
level_delete: Delete
level_deselect: Deselect
level_empty: Nothing stands here yet. Choose Place to add something.
level_choose_first: Choose something from the list.
level_put_in_middle: Put mid-view

level_sort_buildings: Buildings
level_sort_foes: Foes
level_sort_creatures: Animals and people
level_sort_chests: Chests
level_sort_scenery: Scenery
level_sort_goods: Goods
level_sort_items: Gear
level_sort_caves: Cave mouths
level_tables_chests: Chests
level_tables_loose: Loose finds
level_treasure_about: Each new game draws what lies on a spot.
level_can_give: "Can give: {things}"
level_start_valley: Click where the rider starts. Drag to say which way they face.
level_start_cave: Click where the way in and out should be. Its passage follows.
level_player: The player

level_part_start: Start
level_part_room: Room {number}
level_part_pool: Pool {number}
level_part_passage: Passage {number}
level_group_thing: Things
level_group_treasure: Treasure spots
level_group_room: Rooms
level_group_pool: Pools
level_group_passage: Passages

level_tab_here: Placing
level_tab_here_about: Where it stands, and what it starts with.
level_tab_own: Fields
level_tab_own_about: Its name, its looks, its health and all else that defines it.
level_own_about: Changes here are to this one alone.
level_at: Place
level_at_valley: Metres to the right of where the trail begins, and ahead of it.
level_at_cave: Metres east and south of the cave's middle.
level_facing: Facing

level_at_first: At the start
level_outside: Outside
level_time: Time
level_weather: Weather
level_more: More
level_the_cave: The cave
level_how_to_start: Once saved, it is under New game. Its id is {id}.

level_off_the_map: That is off the map.
level_in_rock: That is solid rock.
level_in_water: That is in the water.
level_too_steep: The ground is too steep.
level_in_the_way: "In the way: {name}."
level_anyway: "{why} Hold Ctrl to insist."
level_full: The level has no room for another.
level_one_start: A level has exactly one start.
level_way_in_stays: The way in has to stay.

level_none_lost: The rider can get to everything.
level_some_lost: The rider cannot get to these. Click one to go there.
level_why_water: In the water
level_why_steep: On a cliff
level_why_walled_in: In the rock
level_why_cut_off: No way leads there
level_why_overlap: On top of something else
level_why_blocked: No room to ride off

# The console. The commands themselves, and ids, are typed the same in every language.
console: Console
action_console: Console
action_complete: Complete
console_welcome: For trying things out. Type a command, or pick its words from the list. What you do here stays in this game.
console_place: You are at {place}
console_run: Run
console_again: Use this line again
console_earlier: Earlier

console_spawn_takes: THING [COUNT]
console_spawn_about: Puts anything from any pack in front of you.
console_spawn_done: "Spawned: {Thing} × {count}"
console_give_takes: THING [COUNT]
console_give_about: Gives you goods, gear, or all that a building costs.
console_give_done: "Given: {Thing} × {count}"
console_gave_cost: "Given the cost of: {Thing} × {count}"
console_no_more_room: There was no room for more.
console_teleport_takes: THING, or X Z
console_teleport_about: Takes you to the nearest thing of a kind, or to a place.
console_teleport_done: You are now at {place}.
console_time_takes: HH:MM, or a word such as noon
console_time_about: Moves the clock on to that time of day.
console_time_done: It is now {time}.
console_weather_takes: KIND
console_weather_about: Changes the weather at once.
console_weather_done: "The weather is now: {name}"
console_help_takes: "[COMMAND]"
console_help_about: Lists the commands, or explains one.

console_buildings: Buildings
console_chests: Chests
console_creatures: People and animals
console_goods: Goods
console_items: Gear and supplies
console_scenery: Trees, rocks and landmarks

console_write_it: "Write it like this: {usage}"
console_no_command: There is no command {word}.
console_no_thing: Nothing has the id {word}.
console_no_weather: There is no weather {word}.
console_no_count: "{word} is not a whole number."
console_no_time: "{word} is not a time such as 06:30."
console_did_you_mean: Did you mean {word}?

why_count_range: Ask for 1 to {most}
why_no_place: There is no room here for the {thing}
why_not_carried: "The {thing} cannot be carried: spawn it instead"
why_off_the_map: That is off the map, which runs from -{most} to {most}
why_none_about: There is no {thing} to go to
why_no_such_hour: A day runs from 00:00 to 23:59

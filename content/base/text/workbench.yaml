bench_title: Workbench
bench_open: Open
bench_close: Close
bench_close_about: Back to the title screen. Levels that you have saved are under New game.
bench_tool_levels: Levels
bench_tool_levels_about: Shape a valley or carve a cave, fill it with anything from any pack, and ride it with one key.
bench_tool_viewer: Models and clips
bench_tool_viewer_about: Turn any model round at any time of day, see its bones and its footprint, and play any clip on it.
bench_tool_events: Animation events
bench_tool_events_about: Put sparks, dust and sounds on the timeline of a clip, and see and hear them at once.
bench_saves_to: Saves into {pack}.

bench_pack: Pack
bench_pack_about: All that you make is saved in a pack of your own, as ordinary YAML. The base game is never changed.
bench_no_pack: None yet
bench_which_pack: Save into which pack?
bench_new_pack: New pack
bench_new_pack_about: An empty pack in your packs folder, switched on, so that its levels appear under New game.
bench_make: Make it
bench_name_it: Name it first
bench_first_name: My pack
bench_loading: Loading the pack…
bench_made_here: Made at the workbench.
bench_pack_not_made: "The pack could not be made: {trouble}."
bench_pack_broken: "{pack} does not load. Packs, on the title screen, says what to mend."

bench_undo: Undo
bench_redo: Redo
bench_saved: Saved in {pack}
bench_overwrite: Overwrite it
bench_not_saved: Not saved
bench_unsaved_title: Unsaved changes
bench_unsaved: Save your changes to {name} first?
bench_discard: Discard
bench_back_to_editor: Back to the editor
bench_orbit: Turn
bench_zoom: Zoom
bench_pan: Move
bench_search: Search
bench_nothing_found: Nothing matches.
bench_nothing_listed: There is nothing to choose from.
bench_not_a_number: “{text}” is not a number.

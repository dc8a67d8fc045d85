level_tool_shape: Shape
level_tool_shape_about: Raise, lower, smooth and flatten the ground.
level_tool_paint: Paint
level_tool_paint_about: Lay trails, meadows, sand or snow.
level_tool_water: Water
level_tool_water_about: Flood the valley, or drain it.
level_tool_rooms: Rooms
level_tool_rooms_about: Carve halls out of the rock.
level_tool_passages: Passages
level_tool_passages_about: Dig tunnels, and bend them.
level_tool_pools: Pools
level_tool_pools_about: Dig pools, and set how high their water stands.

ground_raise: Raise
ground_lower: Lower
ground_smooth: Smooth
ground_flatten: Flatten
ground_paint: Paint
ground_size: Size
ground_strength: Strength
ground_width: Width
ground_water: Water
ground_next_brush: Next brush
ground_take_surface: Pick up
ground_joined: Dig a passage to it
ground_usual_water: Back to its own level
ground_metres: "{metres} m"
ground_percent: "{share}%"

ground_help_raise: Drag for a ridge, or hold still for a hill. Shift lowers.
ground_help_lower: Drag for a dell, or hold still for a pond. Shift raises.
ground_help_smooth: Evens out bumps and banks that are too steep to ride.
ground_help_flatten: Brings the ground to the height at which you press.
ground_help_paint: Covers what is there, trails too.
ground_help_trail: Lays a path, and clears the trees from it.
ground_help_water: Drag up or down in the view, or click where the shore should be. Trees under water go.
ground_help_rooms: Click to carve a room, or drag out its size. Point at one for its handles.
ground_help_passages: Drag to dig, with Shift for a straight line. Ends join the room or passage that they are in. Click a passage for its handles.
ground_help_pools: Click to dig a pool, or drag out its size. Paths stay dry. Point at one for its handles.

ground_hint_rooms: Carve, or drag for size
ground_hint_pools: Dig, or drag for size
ground_hint_passages: Drag to dig
ground_hint_water: Drag up or down
ground_handle_move: Drag to move it.
ground_handle_resize: Drag to make it wider or narrower.
ground_handle_bend: Drag to bend it here.
ground_handle_delete: Click to fill it in.

ground_above: "{metres} m above the water"
ground_below: "{metres} m under water"
ground_across: "{metres} m across"
ground_long: "{metres} m long, {width} m wide"
ground_water_at: Water at {height}
ground_shore_here: Click to bring the shore here, to {height}.
ground_water_limits: The water can stand from {least} to {most}.
ground_joins_nothing: Begin or end it in a room or a passage, or nobody can get there.
ground_drag_to_dig: Drag from where the passage should begin to where it should end.
ground_too_far: That is beyond the edge of the cave.
ground_strokes_left: "Strokes left in this level: {count}"
ground_no_strokes: This level has as many strokes as one can hold.

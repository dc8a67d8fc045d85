fault_title: Something went wrong
fault_about: Sorry. The game ran into a fault of its own.
fault_saved: Your game was saved just as it was.
fault_saved_before: Your game was saved as it was {seconds} s before.
fault_may_recur: That save may run into the same fault; if it does, load an earlier one.
fault_lost_game: Your game could not be saved, but your earlier saves are as they were.
fault_edits_kept: Your unsaved edits are in a copy of your pack. Drop its folder on this window to take them back.
fault_lost_edits: Your unsaved edits could not be written, but your pack is as it was.
fault_ride_kept: Your ride has been kept.
fault_folder: "In {folder}"
fault_save: "Emergency save: {file}"
fault_edits: "Your edits: {file}"
fault_log: "Log, for a bug report: {file}"
fault_replay: "Replay: {file}"
fault_carry_on: Carry on from the emergency save
slot_emergency: Emergency save
slot_emergency_about: Written when the game ran into a fault.

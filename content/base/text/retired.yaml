# Nothing shows these. They stay so that a pack which patches one still loads.
saved_with: "Saved with packs that are not loaded, and it may need them: {packs}"

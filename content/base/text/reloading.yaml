reloaded: "Reloaded: {packs}"
reloaded_shaders: Shaders reloaded
mistake_title: A mistake in a file
mistakes_title: "{count} mistakes"
mistakes_more: "And {count} more, in the log."
mistake_changed_nothing: Nothing has changed. Mend it and save again.
mistake_pack_off: That pack stays off until it is mended.
mistake_mended: Mended
mistake_dismiss: Dismiss

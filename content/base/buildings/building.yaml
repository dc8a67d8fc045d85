building:
  abstract: true
  tags: [building]
  buildable: {category: village}
  construction: {stages: [site_pit, site_frame]}

"""World to Frame: the render system, cameras and the Renderer protocol."""

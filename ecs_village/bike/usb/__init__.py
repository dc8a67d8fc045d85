"""USB devices through hidapi: Concept2 monitors, and anything else that can be learned."""

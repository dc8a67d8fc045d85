# Whoever works the press grows skilled at it, and comes to be known by this name.
cider_maker: Cider maker

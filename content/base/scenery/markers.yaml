pile: {name: Pile of goods, description: Left on the ground for someone to fetch., model: pile, heap: {}}
flag: {name: Flag, description: Marks something worth fetching., model: flag}

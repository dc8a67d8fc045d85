# How the charm looks on the rider. Its item's own model stands on the ground, for when it is dropped.
caravan_bell: {extends: pendant, model: hanging_caravan_bell}

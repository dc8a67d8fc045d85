base:fence:
  set: {description: Patched by an heirloom.}
  append: {tags: [sticky]}
  multiply: {buildable: {cost: {wood: 2}}}

action_bag: Bag

slot_weapon: Weapon
slot_shield: Shield
slot_head: Head
slot_body: Body
slot_hands: Hands
slot_feet: Feet
slot_charm: Charm

stat_damage: Damage
stat_armor: Armour
stat_health: Health
stat_stamina: Stamina
stat_reach: Reach
stat_attack_speed: Attack speed
stat_attack_cost: Attack cost
stat_block_cost: Block cost
stat_stagger: Stagger
stat_recovery: Recovery
stat_critical: Critical hits
stat_leech: Life steal
stat_work_pace: Work speed
stat_harvest: Harvest
stat_speed: Speed
stat_climbing: Climbing
stat_sprint_time: Sprint time
stat_mount_stamina: Mount time
stat_luck: Luck

bag_about_damage: Health that each blow takes
bag_about_armor: Softens the blows that you take
bag_about_health: How much you can take
bag_about_stamina: Spent on attacking and blocking
bag_about_reach: How far away you can strike
bag_about_attack_speed: How soon your blows land
bag_about_attack_cost: Stamina a blow uses; less is better
bag_about_block_cost: Stamina a block uses; less is better
bag_about_stagger: How long you leave foes reeling
bag_about_recovery: How fast stamina comes back
bag_about_critical: The chance of a much harder blow
bag_about_leech: Heals you by a share of your damage
bag_about_work_pace: How fast you chop, dig and build
bag_about_harvest: More from each tree and rock
bag_about_speed: How fast the same effort takes you
bag_about_climbing: Makes hills easier
bag_about_sprint_time: How long a sprint lasts
bag_about_mount_stamina: How long a mount carries you
bag_about_luck: Rarer finds from foes and chests

bag_share: "{number}%"
bag_metres: "{number} m"
bag_more: "{amount} more"
bag_less: "{amount} less"
bag_dearer: "{amount} dearer"
bag_cheaper: "{amount} cheaper"
bag_same: the same
bag_and_more: and {count} more
bag_kind: "{rarity} · {slot}"
bag_usable: Can be used once
bag_worth: "Worth in coins: {count}"
bag_is_worn: You are wearing this
bag_better: Better
bag_worse: Worse
bag_better_on_balance: Better on balance
bag_worse_on_balance: Worse on balance
bag_no_different: No different
bag_instead_of: "Compared with: {name}"
bag_nothing_there: You are wearing nothing there.

bag_equipment: Equipment
bag_trying_on: trying on
bag_totals: All together
bag_count: "{count} / {room}"
bag_no_room: Full
bag_slot_empty: You are wearing nothing here. Look for gear in chests, on beaten foes and at the trader's.
bag_cell_empty: Room to spare
bag_cell_about: |
  Gear that you ride over comes here.

  A dot marks what is new, and an arrow what is better than you are wearing. More stars mean a rarer find.

bag_equip: Equip
bag_take_off: Take off
bag_use: Use
bag_move: Move or drop
bag_swap: Swap
bag_put_here: Put here
bag_cancel: Cancel
bag_drop: Drop
bag_drop_about: Move or drag something here to leave it on the ground beside you.
bag_sort: Sort
bag_sort_about: Press again for another order.
bag_sort_slot: Sort by kind
bag_sort_rarity: Sort by rarity
bag_sort_worth: Sort by worth
bag_sort_newest: Sort by newest
bag_by_slot: by kind
bag_by_rarity: by rarity
bag_by_worth: by worth
bag_by_newest: newest first

trade_yours: You
trade_wares: For sale
trade_buy_back: Buy back
trade_items: In your bag
trade_goods: Your goods
trade_about_wares: There is nothing in this place. The trader will bring more.
trade_about_buy_back: What you have just sold waits here, at the price that you were paid.
trade_about_items: Anything in your bag can be sold. What you are wearing is safe.
trade_about_goods: Goods are sold by the lot, from what you carry and from your stores.
trade_price_wares: Costs {count} {money}
trade_price_buy_back: Buy back for {count} {money}
trade_price_items: Sells for {count} {money}
trade_price_goods: Sells for {count} {money}
trade_do_wares: Buy
trade_do_buy_back: Buy back
trade_do_items: Sell
trade_do_goods: Sell
trade_undo: Buy back the last item
trade_shelves: Shelves
trade_lot: "{Thing} × {count}"
trade_you_have: You have {count}

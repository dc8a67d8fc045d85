why_trade: Trade
trader_came: A trader has set up a stall in {village}
why_sold_from_rank: "Sold from the rank of {rank}"
why_have_one: You have one already

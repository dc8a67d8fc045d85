hut: {extends: cabin, buildable: {quantity: 9}, construction: {stage_time: 2s}}

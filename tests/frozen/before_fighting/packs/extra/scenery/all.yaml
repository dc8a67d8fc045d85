willow: {extends: birch, harvest: {blows: 2, returns_after: 3s, grows_for: 2s}}

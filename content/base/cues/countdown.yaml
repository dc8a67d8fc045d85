count: {on: count, sound: ui_count}
go: {on: go, sound: ui_go}

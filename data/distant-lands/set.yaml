id: dl
name: Distant Lands
size: 160
last_in_order: 91

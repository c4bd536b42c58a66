export const art = {
  palette: { k: '#112', w: '#eee', r: '#e44', b: '#47e', c: '#6ec', g: '#264', G: '#375', m: '#678', M: '#456' },
  sprites: {
    knight: ['...rr...', '..wwww..', '..wkwk..', '..wwww.w', '.bbbbbbw', '.wbrbb..', '..bbbb..', '..k..k..'],
    slime: ['........', '........', '...cc...', '..cwcc..', '.cccccc.', '.ckcckc.', '.cccccc.', '..cccc..'],
    grass: ['gggggggg', 'gggggGgg', 'gggggggg', 'gggggggg', 'gggggggg', 'gGgggggg', 'gggggggg', 'gggggggg'],
    wall: ['mmmmmmmM', 'mmmmmmmM', 'mmmmmmmM', 'MMMMMMMM', 'mmmMmmmm', 'mmmMmmmm', 'mmmMmmmm', 'MMMMMMMM'],
  },
};

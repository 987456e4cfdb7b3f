lifepath:
  words:
    woman: [
      Abigail, Agnes, Alice, Amabel, Anne, Audrey, Avice, Barbara, Beatrice, Bridget, Cecily,
      Clemence, Constance, Damaris, Dorcas, Dorothy, Edith, Eleanor, Emmot, Frances, Grace, Hester,
      Honor, Isabel, Jennet, Joan, Judith, Katherine, Lettice, Mabel, Margery, Maud, Mercy, Parnell,
      Patience, Philippa, Rose, Sybil, Thomasin, Ursula, Winifred,
    ]
    man: [
      Abel, Adam, Ambrose, Anthony, Barnaby, Bartholomew, Benet, Clement, Cuthbert, Daniel, Denis,
      Edmund, Ellis, Francis, Geoffrey, Gervase, Giles, Gregory, Henry, Hugh, Humphrey, Jasper,
      Josias, Lambert, Laurence, Martin, Matthew, Miles, Nathaniel, Nicholas, Oliver, Peregrine,
      Piers, Ralph, Roger, Rowland, Simon, Thomas, Tobias, Walter, William,
    ]
    given:
      - {when: sex.female, words: ["{woman}"]}
      - {when: sex.male, words: ["{man}"]}
    family: [
      Alderton, Applegarth, Ashby, Aylward, Barlow, Beaufoy, Blount, Brathwaite, Calthorpe, Catchpole,
      Chaloner, Crouch, Daubeney, Dimmock, Elphick, Fairfax, Fenwick, Frobisher, Garland, Goodhew,
      Greville, Hallam, Harbottle, Hext, Inchbald, Jessop, Kemble, Knyvett, Lacey, Lovell, Maddox,
      Marwood, Mompesson, Nettleship, Norreys, Oakshott, Orme, Paston, Pennyfeather, Quarles, Rudge,
      Sacheverell, Scrope, Sparrow, Strangeways, Tasker, Thackray, Tresham, Underhay, Vane, Verrall,
      Wardle, Whitlow, Winslade, Woolnough, Yelland,
    ]
    person: ["{given} {family}"]
    neighbour: ["{woman} {family}", "{man} {family}"]
    village: [Nether Coombe, Saltby, Crow End, Long Marl, Withy Cross, Little Sorrel, Hagbourne, Cold Ash, Thornfold, Eel Ferry, Upper Dunnock, Maiden Stoke]
    town: [Aldermouth, Kingsweir, Market Harrow, Saint Orrin's, Woolbridge, Castle Ember, Port Lanner, Bishop's Tarn]
    inn: [Three Herons, Woolpack, Silent Woman, Blue Boar, Packhorse, Moon and Ladder]
    cargo: [pepper, claret, raw wool, salt cod, ship timber, tulip bulbs, indigo, window glass]

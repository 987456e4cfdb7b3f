// Opens a family tree at the person whose page it is.

const tree = document.getElementById("tree");
if (tree) {
  const frame = tree.getBoundingClientRect();
  const card = tree.querySelector(".centre").getBoundingClientRect();
  tree.scrollBy(
    card.left + card.width / 2 - (frame.left + frame.width / 2),
    card.top + card.height / 2 - (frame.top + frame.height / 2),
  );
}

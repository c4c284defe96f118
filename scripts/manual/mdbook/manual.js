// Puts a link to the playground in the bar at the top of every page. mdBook declares `path_to_root`.
const playgroundButton = document.createElement("a");
playgroundButton.className = "playground-button";
playgroundButton.href = `${path_to_root}playground/`;
playgroundButton.textContent = "Playground";
document.querySelector(".right-buttons").prepend(playgroundButton);

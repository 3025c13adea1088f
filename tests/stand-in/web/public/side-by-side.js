/** A seat narrower than this is drawn smaller, so that a sheet and the sidebar still fit beside each other. */
const SEAT_WIDTH = 1150;
const NARROWEST_FOR_TWO = 1300;

const seats = [...document.querySelectorAll(".seat")];
const buttons = [...document.querySelectorAll("[data-show]")];

function show(choice) {
  for (const [index, seat] of seats.entries()) seat.inert = choice !== "all" && choice !== String(index);
  for (const button of buttons) button.ariaPressed = String(button.dataset.show === choice);
}

const zoomer = new ResizeObserver((entries) => {
  for (const { target } of entries)
    target.style.setProperty("--zoom", Math.min(1, target.clientWidth / SEAT_WIDTH));
});
for (const seat of seats) zoomer.observe(seat);
for (const button of buttons) button.addEventListener("click", () => show(button.dataset.show));
show(innerWidth >= NARROWEST_FOR_TWO ? "all" : "0");

// Every page works without this. It shows times in the reader's zone, and adds small conveniences.
const local = new Intl.DateTimeFormat("en-GB", {
  day: "numeric", month: "short", year: "numeric", hour: "2-digit", minute: "2-digit", timeZoneName: "short",
});
for (const time of document.querySelectorAll("time")) {
  time.title = time.textContent;
  time.textContent = local.format(new Date(time.dateTime));
}
for (const box of document.querySelectorAll("input[name=zone]")) {
  box.value ||= local.resolvedOptions().timeZone;
}
for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}

// A browser may restore an earlier scroll position, and not every one honours `autofocus` on a message.
addEventListener("pageshow", () => {
  const refusal = document.querySelector(".refusal[autofocus]");
  refusal?.focus();
  refusal?.scrollIntoView({ block: "nearest" });
});

// A second click would replace the answer to the first with a less helpful one.
for (const form of document.querySelectorAll("form[method=post]")) {
  form.addEventListener("submit", (event) => {
    if (event.submitter?.matches("[data-repeatable], [formtarget]")) return;
    if (form.ariaBusy === "true") event.preventDefault();
    form.ariaBusy = "true";
    setTimeout(() => (form.ariaBusy = null), 5000);
  });
  addEventListener("pageshow", () => (form.ariaBusy = null));
}

// Going back to a page that answered a form then shows the form, and not the browser's error.
history.replaceState(null, "", location.href);

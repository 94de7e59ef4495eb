// Shows that a report, an export or a simulation is under way, and keeps it from being started twice.
// The browser follows the link or sends the form as it would without this. See web/progress.py.
(() => {
  // Which links and buttons start long work, what to call it, and what its progress counts.
  const KINDS = [
    ['button[value=report][formaction^="?download="]', "Writing the statistical section", "runs"],
    ['button[name=action]:is([value=simulate], [value=report])', "Simulating", "runs"],
    ['a:is([href$="/analysis/report"], [href$="/open-report"], [href$="/closed-report"])', "Writing the report"],
    ['a[href$="/analysis/pack"]', "Making the analysis pack", "rows"],
    ['a:is([href$="/participants.xlsx"], [href$="/participants.csv"])', "Exporting the participants", "rows"],
  ];
  const TICK = 100, QUIET_AT_FIRST = 500, BETWEEN_QUESTIONS = 1000, BETWEEN_ANNOUNCEMENTS = 10000;
  const progressAddress = new URL("../progress", document.currentScript.src);
  const count = new Intl.NumberFormat("en-GB").format;
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  // A screen reader announces only the changes to a region that was there before them.
  function addAnnouncer(page) {
    const region = make("div", { className: "unseen long-work-news" });
    region.setAttribute("aria-live", "polite");
    return page.body.appendChild(region);
  }
  const ownAnnouncer = addAnnouncer(document);
  let waiting = null, lastInThisTab = null;

  function duration(milliseconds) {
    const all = Math.floor(milliseconds / 1000), minutes = Math.floor(all / 60);
    const some = (number, unit) => `${number} ${unit}${number === 1 ? "" : "s"}`;
    return `${minutes ? `${some(minutes, "minute")} ` : ""}${some(all % 60, "second")}`;
  }

  class Wait {
    started = Date.now();
    askedAt = 0;
    announcedAt = 0;
    progress = {};

    // `tab` is the window in which the answer will appear.
    constructor([, title, unit], address, tab) {
      Object.assign(this, { title, unit, tab });
      this.announcer = tab === window ? ownAnnouncer : addAnnouncer(tab.document);
      this.cookie = `armwise-waiting${new URL(address).pathname.replaceAll("/", "~")}`;
      this.ticket = crypto.getRandomValues(new Uint32Array(4)).join("-");
      this.setCookie(3600);
      this.timer = setInterval(() => this.tick(), TICK);
    }

    setCookie(seconds) {
      document.cookie = `${this.cookie}=${this.ticket}; path=/; max-age=${seconds}; samesite=strict`;
    }

    tick() {
      if (this.tab.closed) return this.giveUp();
      if (!document.cookie.includes(`${this.cookie}=`)) return this.end("The wait is over.");
      const now = Date.now();
      if (now - this.started < QUIET_AT_FIRST) return;
      if (this.unit && now - this.askedAt >= BETWEEN_QUESTIONS) this.ask();
      this.show(now);
    }

    async ask() {
      this.askedAt = Infinity; // one question at a time
      try {
        const answer = await (await fetch(`${progressAddress}?ticket=${this.ticket}`)).json();
        if (answer.total) this.progress = answer;
      } catch {
        // The time elapsed is still shown.
      }
      this.askedAt = Date.now();
    }

    show(now) {
      if (!this.panel) this.addPanel();
      const { done, total } = this.progress;
      const counted = total ? `${count(done)} of ${count(total)} ${this.unit} done. ` : "";
      const elapsed = now - this.started < 1000 ? "Just started." : `${duration(now - this.started)} so far.`;
      const text = `${counted}${total && done === total ? "Finishing. " : ""}${elapsed}`;
      if (this.text.textContent !== text) this.text.textContent = text;
      if (total) Object.assign(this.bar, { max: total, value: done });
      if (now - this.announcedAt >= BETWEEN_ANNOUNCEMENTS) {
        this.announcedAt = now;
        this.announcer.textContent = `${this.title}. ${text}`;
      }
    }

    addPanel() {
      this.panel = make("section", { className: "long-work" });
      this.bar = make("progress");
      this.text = make("p");
      this.panel.setAttribute("aria-label", "Work under way");
      this.bar.setAttribute("aria-label", this.title);
      const stop = make("button", { type: "button", className: "quiet", textContent: "Stop waiting" });
      stop.addEventListener("click", () => this.giveUp());
      this.panel.append(make("h2", { textContent: `${this.title}…` }), this.bar, this.text, stop);
      this.announcer.before(this.panel);
      if (this.tab === window) this.control.scrollIntoView({ block: "nearest" }); // from under the panel
    }

    giveUp() {
      if (this.tab === window) window.stop();
      else this.tab.close();
      this.cancel();
      this.end("You stopped waiting.");
    }

    // If this is lost, the work merely runs to its end.
    cancel() {
      fetch(`${progressAddress}?ticket=${this.ticket}&stop`, { keepalive: true }).catch(() => {});
    }

    end(news) {
      clearInterval(this.timer);
      this.setCookie(0);
      waiting = null;
      this.control.form?.removeAttribute("aria-busy"); // or console.js would ignore the next press
      if (!this.panel) return;
      if (this.panel.contains(document.activeElement)) this.control.focus();
      this.panel.remove();
      this.announcer.textContent = news;
    }
  }

  // Left to itself, the browser would show an empty tab until the answer came.
  function openTab(button, title) {
    const name = `armwise-${Date.now()}`, tab = window.open("", name);
    if (!tab) return window;
    Object.assign(tab.document, { title }).documentElement.lang = "en";
    for (const { href } of document.querySelectorAll("link[rel=stylesheet]")) {
      tab.document.head.append(make("link", { rel: "stylesheet", href }));
    }
    button.formTarget = name;
    setTimeout(() => (button.formTarget = "_blank"));
    return tab;
  }

  // `start` comes last, since another script may yet cancel the event. `refuse` comes first.
  function watch(type, controlOf, addressOf) {
    const kindOf = (event) => KINDS.find(([selector]) => controlOf(event)?.matches(selector));
    const refuse = (event) => {
      if (!waiting || !kindOf(event)) return;
      event.preventDefault();
      event.stopPropagation();
      waiting.announcedAt = 0;
    };
    const start = (event) => {
      const kind = kindOf(event), control = controlOf(event);
      if (!kind || event.defaultPrevented) return;
      const tab = control.formTarget === "_blank" ? openTab(control, kind[1]) : window;
      waiting = Object.assign(new Wait(kind, addressOf(control), tab), { control });
      if (tab === window) lastInThisTab = waiting;
    };
    addEventListener(type, refuse, { capture: true });
    addEventListener(type, start);
  }

  const elsewhere = (event) => event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  watch("click", (event) => (elsewhere(event) ? null : event.target.closest("a")), (link) => link.href);
  // A control named "action" hides the form's own property.
  const target = (button) => button.getAttribute("formaction") ?? button.form.getAttribute("action") ?? "";
  watch("submit", (event) => event.submitter, (button) => new URL(target(button), location.href));
  // Any answer from the same address ends the wait, so the work may still be going on. Another tab's is left to run.
  addEventListener("pagehide", () => {
    lastInThisTab?.cancel();
    lastInThisTab = null;
    waiting?.end("");
  });
  addEventListener("keydown", (event) => event.key === "Escape" && waiting?.tab === window && waiting.giveUp());
})();

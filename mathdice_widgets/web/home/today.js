// The home screen's Today card. One tap starts a short game that Python chooses,
// and a smaller button changes the class and the grade.

import { icon } from "../core/art.js";
import { doneButton, FIRST } from "../core/buttons.js";
import { button, el, press } from "../core/dom.js";
import { openSheet } from "../core/overlays.js";
import { present } from "../core/present.js";
import { say } from "../core/words.js";
import { gradeButton } from "./set_up.js";
import "./home.css";

/** @import { Home } from "./types.js" */

/** Today's date by this device's clock, such as 2030-01-31. */
function thisDay() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {Home} home */
export function todaysCard(home) {
  const { screen, tell } = home;
  let showChoices = () => {};

  function openChoices() {
    const { view } = home;
    const [classes, grades] = [view.classes.map(([name]) => name), present(view.today).grades];
    const ofClasses = classes.map((group) =>
      button(".choice", () => tell({ type: "ChooseToday", group }), el("bdi", group)),
    );
    /** @param {number} grade */
    const choose = (grade) => {
      tell({ type: "ChooseToday", group: home.view.today?.group, grade });
      close();
    };
    const presets = view.games.flatMap((game) => game.presets);
    const ofGrades = grades.map(({ value, label }) => {
      const ages = presets.find(({ title }) => title === label)?.ages;
      return gradeButton(label, ages ?? "", () => choose(Number(value)));
    });
    showChoices = () => {
      press(ofClasses, (place) => classes[place] === home.view.today?.group);
      press(ofGrades, (place) => grades[place].value === home.view.today?.grade);
    };
    showChoices();
    /** @type {(name: string, choices: HTMLElement[]) => HTMLElement} */
    const group = (name, choices) =>
      el("div.row.wrap.today-choices", { role: "group", "aria-label": name }, choices);
    const content = [
      classes.length > 1 && group(say("which_class"), ofClasses),
      grades.length > 0 && group(say("which_maths"), ofGrades),
      el(
        "div.row",
        doneButton(() => close()),
      ),
    ];
    const close = openSheet(screen, say("today_grade"), content, home.showGames);
  }

  return {
    update: () => showChoices(),
    draw() {
      const { view } = home;
      if (!view.today) return null;
      const { group, grade, grades, title } = view.today;
      const blurb = say("today_blurb", { topic: title });
      const label = grades.find(({ value }) => value === grade)?.label;
      const chosen = [group, label].filter(Boolean).join(" · ");
      /** @param {boolean} devices */
      const begin = (devices) => () => tell({ type: "BeginToday", day: thisDay(), devices });
      return el(
        "div.today",
        button(
          ".go.play-today",
          begin(false),
          FIRST,
          el("span.play-sign.disc", icon("play")),
          el("span.about-today.stack", el("b", say("today")), el("span", blurb)),
        ),
        el(
          "div.beside-today.stack",
          (grades.length > 0 || view.classes.length > 1) &&
            button(
              ".quiet",
              openChoices,
              { "aria-label": say("change_today", { grade: chosen }) },
              icon("sliders"),
              el("bdi.name", chosen),
            ),
          !view.no_server && button(".quiet", begin(true), icon("tablet"), say("today_on_devices")),
        ),
      );
    },
  };
}

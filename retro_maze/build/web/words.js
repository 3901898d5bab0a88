// What the page itself says: in the game's language, or in a port, the browser's.

let isChinese = false;

export const byId = (id) => document.getElementById(id);
export const tr = (english, chinese) => (isChinese ? chinese : english);

export function setLanguage(language) {
  isChinese = language.toLowerCase().startsWith("zh");
  document.documentElement.lang = tr("en", "zh");
  for (const element of document.querySelectorAll("[data-zh]")) {
    element.dataset.en ??= element.textContent;
    element.textContent = tr(element.dataset.en, element.dataset.zh);
  }
}

export const complain = (text) => say(text, true);

// It goes by itself, or at a click.
export function say(text, isTrouble = false) {
  const message = byId("message");
  const hide = () => {
    message.hidden ||= message.textContent === text;
  };
  const className = isTrouble ? "trouble" : "";
  Object.assign(message, { textContent: text, className, hidden: false, onclick: hide });
  setTimeout(hide, isTrouble ? 12_000 : 4000);
}

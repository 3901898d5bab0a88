// What the page itself says, in the browser's language.

const isChinese = navigator.language.toLowerCase().startsWith("zh");

export const byId = (id) => document.getElementById(id);
export const tr = (english, chinese) => (isChinese ? chinese : english);

export function translatePage() {
  document.documentElement.lang = tr("en", "zh");
  for (const element of document.querySelectorAll("[data-zh]")) {
    element.textContent = tr(element.textContent, element.dataset.zh);
  }
}

// It stays until it is clicked, or for that many seconds.
export function say(text, seconds = 12) {
  const message = byId("message");
  const hide = () => {
    message.hidden ||= message.textContent === text;
  };
  Object.assign(message, { textContent: text, hidden: false, onclick: hide });
  setTimeout(hide, 1000 * seconds);
}

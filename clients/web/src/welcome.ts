// Runs on the server's page where an imported member chooses a password, and logs them in with it. That page also works without this.
import { api, logIn, token } from "./session";

const form = document.querySelector("form")!;
const valueOf = (selector: string) => form.querySelector<HTMLInputElement>(selector)!.value;

async function enter(username: string, password: string): Promise<void> {
  try {
    await api().post("/v1/mail/reset", { body: { token: new URLSearchParams(location.search).get("token") ?? "", password } });
  } catch {
    return form.submit(); // the server's page says what is wrong
  }
  // The login page leads on to the front page, or else lets them try again.
  await logIn(username, password).catch(() => undefined);
  location.replace(`/login?username=${username}`);
}

form.addEventListener("submit", (event) => {
  // Whoever is logged in here stays so, such as a parent who opens a child's link.
  if (token.peek()) return;
  event.preventDefault();
  form.querySelector("button")!.disabled = true;
  void enter(valueOf('[autocomplete="username"]'), valueOf('[name="password"]'));
});

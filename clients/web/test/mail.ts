import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import type { Club } from "./club";

/** Restarts a club with a mail server that takes all mail but that to typo@example.org. */
export async function startMail(club: Club) {
  const received: string[] = [];
  const server = createServer((socket) => {
    let mail: string | undefined;
    socket.on("error", () => undefined).write("220 test\r\n");
    socket.on("data", (data) => {
      const text = String(data);
      if (mail !== undefined) {
        mail += text;
        if (!mail.endsWith("\r\n.\r\n")) return;
        received.push(mail.replaceAll("=\r\n", "").replaceAll("=3D", "=")); // enough of quoted-printable to read a link
        mail = undefined;
        socket.write("250 queued\r\n");
      } else if (text.startsWith("DATA")) {
        mail = "";
        socket.write("354 go on\r\n");
      } else if (text.startsWith("QUIT")) socket.end("221 bye\r\n");
      else socket.write(text.startsWith("RCPT TO:<typo@") ? "550 no such user\r\n" : "250 ok\r\n");
    });
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  await club.stop();
  club.flags = ["--public-url", club.url, "--smtp-url", `smtp://127.0.0.1:${(server.address() as AddressInfo).port}`];
  await club.start();
  return { received, close: () => server.close() };
}

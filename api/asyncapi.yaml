asyncapi: 3.0.0
info:
  title: turnpost notifications
  version: "1"
  description: >-
    What a player is told over NATS. Each message is a notification from their inbox, with the same id and body.
    NATS keeps nothing for a client that is away, and may repeat a message. So after every connect, subscribe,
    read `GET /v1/me/notifications?after=` with the last id that you handled, and skip the ids that you know.
defaultContentType: application/json

servers:
  nats:
    host: "{address}"
    protocol: nats
    description: "`GET /v1/server` gives the address, in `nats_urls`."
    variables:
      address: { default: "127.0.0.1:4222" }
    security: [{ $ref: "#/components/securitySchemes/token" }]
  websocket:
    host: "{address}"
    pathname: /nats
    protocol: ws
    description: The NATS protocol over WebSocket. `GET /v1/server` gives the address, in `nats_websocket_urls`.
    variables:
      address: { default: "127.0.0.1:8080" }
    security: [{ $ref: "#/components/securitySchemes/token" }]

channels:
  notifications:
    address: turnpost.players.{username}.{type}
    description: A player may subscribe to their own subjects only, and may not publish.
    parameters:
      username:
        description: The player's username, in lower case.
      type:
        description: The notification's type, or `>` in a subscription to all. Types may be added, so pass over unknown ones.
        location: $message.payload#/type
        examples: [your_turn, challenge, game_finished, announcement]
    messages:
      notification: { $ref: "#/components/messages/notification" }

operations:
  notify:
    action: send
    summary: The server tells a player something, once it is on disk.
    channel: { $ref: "#/channels/notifications" }
    messages: [{ $ref: "#/channels/notifications/messages/notification" }]

components:
  messages:
    notification:
      name: Notification
      payload: { $ref: "../openapi.yaml#/components/schemas/Notification" }
  securitySchemes:
    token:
      type: apiKey
      in: user
      description: An API token of any scope, given to the NATS client as its token (`auth_token` in CONNECT).

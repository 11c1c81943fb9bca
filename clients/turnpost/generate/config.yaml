package: turnpost
output: api.gen.go
generate:
  models: true
  client: true
output-options:
  name-normalizer: ToCamelCaseWithInitialisms
  prefer-skip-optional-pointer-on-container-types: true
  # A list is an iterator, so no page is seen.
  exclude-schemas:
    [ActList, AnnouncementList,
     EventList, FeedEventList, GameList, InvitationList, LeaderList, MessageList, NotificationList, PlayerList, PlyList, ProfileList,
     RatingChangeList, TokenList, TournamentList, VariantList, WebhookAttemptList, WebhookList]
  overlay:
    path: generate/overlay.yaml
  user-templates:
    client.tmpl: generate/calls.tmpl
    # A template that is blank would leave the usual one in place.
    client-with-responses.tmpl: "{{if false}}{{end}}\n"
    request-bodies.tmpl: "{{if false}}{{end}}\n"

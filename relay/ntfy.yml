# A relay for a school or a busy site: `ntfy serve --config relay/ntfy.yml`. docs/hosting.md explains it.

listen-http: 127.0.0.1:2586
web-root: disable
log-level: error

# Without this, every visitor counts as the proxy's one address.
behind-proxy: true

# The limits are for each address, which a whole school may share. Each open page is one subscription.
visitor-subscription-limit: 600
visitor-request-limit-burst: 3000
visitor-request-limit-replenish: 10ms
visitor-message-daily-limit: 500000

# Each room is a topic. From 2.23, ntfy lets an address open only 100 of them at once by default.
visitor-topic-creation-limit-burst: 3000
visitor-topic-creation-limit-replenish: 1s

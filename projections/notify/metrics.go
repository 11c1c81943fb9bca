package notify

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

var lagSeconds = promauto.NewHistogramVec(prometheus.HistogramOpts{
	Name: "turnpost_notification_lag_seconds", Help: "The time from a command to the delivery of its notification.",
	Buckets: prometheus.ExponentialBuckets(0.001, 4, 9),
}, []string{"channel"})

var failuresTotal = promauto.NewCounterVec(prometheus.CounterOpts{
	Name: "turnpost_delivery_failures_total", Help: "Attempts at a webhook or a mail that failed.",
}, []string{"channel"})

package api

import (
	"fmt"
	"net/http"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v4"
	"github.com/swaggest/swgui/v5emb"

	"github.com/turnpost/turnpost/api/auth"
	"github.com/turnpost/turnpost/api/internal/embedding"
	"github.com/turnpost/turnpost/api/internal/limit"
	"github.com/turnpost/turnpost/api/internal/middleware"
	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/xfcc"
)

var loadSpec = sync.OnceValues(func() (*openapi3.T, error) { return openapi3.NewLoader().LoadFromData(oas.Document) })

// New returns the handler of every route.
func New(config Config) (http.Handler, error) {
	spec, err := loadSpec()
	if err != nil {
		return nil, fmt.Errorf("read openapi.yaml: %w", err)
	}
	tokens := auth.NewTokens(config.Keys, config.Reads, config.CatchUp)
	var rates limit.Rates
	if !config.NoRateLimit {
		rates = limit.NewRates()
	}
	h := newHandlers(config, tokens, rates)

	e := echo.New()
	e.HTTPErrorHandler = middleware.Problems(config.Reads.Players, map[string]echo.HTTPErrorHandler{
		"POST /xfcc":                             xfcc.WriteError,
		"GET /v1/games/:id/board.html":           embedding.WriteError,
		"GET /v1/tournaments/:id/standings.html": embedding.WriteError,
	})
	e.IPExtractor = middleware.ClientIP(config.Proxies)
	e.Use(middleware.LogRequests(config.Log), middleware.Recover(), middleware.ForBrowsers())

	admission := &middleware.Admission{
		CatchUp:   config.CatchUp,
		Tokens:    tokens,
		Players:   config.Reads.Players,
		Keys:      config.Keys,
		Rates:     rates,
		Transfers: middleware.NewTransfers(),
		PublicURL: config.PublicURL,
	}
	byOperation := map[string][]echo.MiddlewareFunc{}
	for _, item := range spec.Paths.Map() {
		for _, operation := range item.Operations() {
			byOperation[operation.OperationID] = middlewareOf(spec, operation, admission)
		}
	}
	aroundHandlers := []oas.StrictMiddlewareFunc{middleware.ListAccessChanges(spec, config.ListAccessChanges), middleware.LimitWork()}
	options := oas.RegisterHandlersOptions{OperationMiddlewares: byOperation}
	oas.RegisterHandlersWithOptions(e, oas.NewStrictHandler(h, aroundHandlers), options)

	// The remaining routes are not in openapi.yaml.
	e.GET(natsPath, h.natsOverWebSocket)
	h.ServePages(e)
	viewer := echo.WrapHandler(v5emb.New("turnpost", "/openapi.yaml", "/docs/"))
	e.GET("/docs", viewer)
	e.GET("/docs/*", viewer)
	for path, handler := range config.Web {
		e.GET(path, echo.WrapHandler(handler))
		if path != "/" {
			e.GET(path+"/*", echo.WrapHandler(handler))
		}
	}
	return router{e}, nil
}

// middlewareOf returns what runs around an operation, outermost first.
func middlewareOf(spec *openapi3.T, operation *openapi3.Operation, admission *middleware.Admission) []echo.MiddlewareFunc {
	admit, answer := admission.For(operation), middleware.ContentLength
	if operation.Responses.Status(http.StatusNotModified) != nil {
		answer = middleware.Conditional
	}
	switch operation.Extensions["x-protocol"] {
	case "oauth":
		return []echo.MiddlewareFunc{middleware.OAuthAnswers, admit, answer}
	case "xfcc":
		return []echo.MiddlewareFunc{admit, answer, admission.ForAdapter(spec)}
	}
	return []echo.MiddlewareFunc{admit, answer}
}

// router routes HEAD as GET. A middleware cannot do that, since Echo routes by the request that it was first given.
type router struct{ *echo.Echo }

func (r router) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	if req.Method == http.MethodHead {
		// The HTTP server still has the original request, and drops the body.
		req = req.Clone(request.WithHead(req.Context()))
		req.Method = http.MethodGet
	}
	r.Echo.ServeHTTP(w, req)
}

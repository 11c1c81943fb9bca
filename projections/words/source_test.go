package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A maker is a function that makes a refusal. It has its template as one of its arguments, and the values after that.
type maker struct {
	template int
	// given is how many values it adds itself, or anyNumber if its callers give none.
	given int
	// code and reason are those of all its refusals. If one is empty, it is an argument: the reason just before the template.
	code, reason string
}

const anyNumber = -1

// makers are by the name that they are called by. A function that hands a template on to one of them must be here too.
var makers = map[string]maker{
	"refusal.New": {2, 0, "", ""}, "refusal.Of": {2, 0, "", ""},
	".Within": {0, 0, anyCode, anyReason}, ".Adding": {0, 0, anyCode, anyReason}, ".blame": {1, 0, anyCode, anyReason},
	"illegal": {1, 0, "IllegalMove", ""}, "ban": {1, 0, "IllegalMove", ""}, "invalid": {1, 0, "InvalidPosition", ""},
	"clock.invalid": {1, 0, "Invalid", "bad_time_control"}, "badValue": {0, 0, "Invalid", "bad_value"},
	"refuse.BadValue": {1, 1, "Invalid", "bad_value"}, "refuse.TooEarly": {2, anyNumber, "Invalid", "bad_value"},
	"refuse.NotPossible": {1, 0, "NotPossible", ""}, "limit.New": {0, anyNumber, "RateLimited", "rate"},
	"portable.fault": {2, 0, "InvalidFile", ""}, "faultFrom": {3, 0, "InvalidFile", ""}, ".refuse": {1, 0, "InvalidFile", ""},
}

// These mark a maker that adds to a refusal of any kind.
const anyCode, anyReason = "*", "*"

// handedOn are the templates that are no constants, since a caller of one of the makers has given them.
var handedOn = []string{"template", "r.template", "rule.detail"}

// A site is a place in the source that makes a refusal.
type site struct {
	at, template string
	constant     bool
	values       int
	// code is the name of its constant. Either is the expression for it, if that is no constant.
	code, reason string
	// maker is the name that it calls, and added are the params that it gives by With.
	maker string
	added []string
}

// A source is what the server's code asks of the catalogue.
type source struct {
	sites []site
	// literals are all its strings, and constants those that have a named type, by that name.
	literals  map[string]bool
	constants map[string][]string
}

var readSource = sync.OnceValues(func() (*source, error) {
	s := &source{literals: map[string]bool{}, constants: map[string][]string{}}
	for _, layer := range []string{"api", "projections", "events", "domain"} {
		err := filepath.WalkDir(filepath.Join("..", "..", layer), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.HasSuffix(path, ".gen.go") {
				return err
			}
			return s.read(path)
		})
		if err != nil {
			return nil, err
		}
	}
	return s, nil
})

func (s *source) read(path string) error {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, nil, 0)
	if err != nil {
		return err
	}
	inPackage := func(name ast.Expr) []string {
		return []string{file.Name.Name + "." + types.ExprString(name), types.ExprString(name)}
	}
	added := map[token.Pos][]string{} // by where a chain of calls begins; its last call is seen first
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.BasicLit:
			text, _ := constant(node)
			s.literals[text] = true
		case *ast.ValueSpec:
			if node.Type != nil && len(node.Values) == 1 {
				text, _ := constant(node.Values[0])
				for _, name := range inPackage(node.Type) {
					s.constants[name] = append(s.constants[name], text)
				}
			}
		case *ast.CompositeLit:
			if node.Type != nil {
				s.add(positions.Position(node.Pos()), inPackage(node.Type), node.Elts, nil)
			}
		case *ast.CallExpr:
			names := inPackage(node.Fun)
			if method, ok := node.Fun.(*ast.SelectorExpr); ok {
				names = append(names, "."+method.Sel.Name)
			}
			if slices.Contains(names, ".With") && len(node.Args) == 2 {
				name, _ := constant(node.Args[0])
				added[node.Pos()] = append(added[node.Pos()], name)
			}
			s.add(positions.Position(node.Pos()), names, node.Args, added[node.Pos()])
		}
		return true
	})
	return nil
}

// add keeps a call if one of its names is a maker's.
func (s *source) add(at token.Position, names []string, args []ast.Expr, added []string) {
	for _, name := range names {
		m, ok := makers[name]
		if !ok || len(args) <= m.template || slices.Contains(handedOn, types.ExprString(args[m.template])) {
			continue
		}
		found := site{at: at.String(), values: len(args) - m.template - 1 + m.given, maker: name, added: added}
		found.template, found.constant = constant(args[m.template])
		if m.given == anyNumber {
			found.values = anyNumber
		}
		if found.code, found.reason = m.code, m.reason; m.code == "" {
			found.code = strings.TrimPrefix(filepath.Ext("."+types.ExprString(args[0])), ".")
		}
		if m.reason == "" {
			reason, isConstant := constant(args[m.template-1])
			found.reason = map[bool]string{true: reason, false: types.ExprString(args[m.template-1])}[isConstant]
		}
		s.sites = append(s.sites, found)
		return
	}
}

// constant returns the value of a string that is made of literals and of the file's own constants.
func constant(expr ast.Expr) (string, bool) {
	switch expr := expr.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(expr.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		left, leftOK := constant(expr.X)
		right, rightOK := constant(expr.Y)
		return left + right, leftOK && rightOK
	case *ast.Ident:
		if expr.Obj != nil && expr.Obj.Kind == ast.Con {
			if spec, ok := expr.Obj.Decl.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
				return constant(spec.Values[0])
			}
		}
	}
	return "", false
}

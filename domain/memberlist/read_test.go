package memberlist_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/turnpost/turnpost/domain/memberlist"
	"github.com/turnpost/turnpost/domain/refusal"
)

func read(t *testing.T, file string) memberlist.List {
	t.Helper()
	list, err := memberlist.Read([]byte(file), memberlist.Options{})
	if err != nil {
		t.Fatalf("%q: %v", file, err)
	}
	return list
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%q (-want +got):\n%s", what, diff)
	}
}

func faultsOf(list memberlist.List) (faults []string) {
	for _, fault := range list.Faults {
		faults = append(faults, fmt.Sprint(fault.Row, " ", fault.Cause.Field, " ", fault.Cause.Reason))
	}
	return faults
}

func TestAListIsReadHoweverItWasLaidOut(t *testing.T) {
	for file, row := range map[string]int{
		"username,name,email,chess\nida,\"Holm, Ida\",ida@example.org,1850":                               2,
		"username;name;email;chess\r\nida;Holm, Ida;ida@example.org;1.850\r\n;;;\r\n":                     2,
		"username\tdam\tname\temail\tchess\rida\t\tHolm, Ida\tida@example.org\t1850,0\r":                  2,
		"sep=;\nusername;name;email;chess\nida;Holm, Ida;ida@example.org;1850":                            2,
		"Members, 2027;;\n\n;;\n CHESS ;E-mail;User name;Navn\n\n1850; Ida@Example.ORG ;@IDA;Holm,  Ida":  6,
		"\"A title\nof two lines\"\nusername,name,email,chess\nida, \"Holm,\nIda\",ida@example.org,1850":  3,
		"username;name;email;chess\nusername;name;email;chess\nida;Holm, Ida;ida@example.org;1850;;;\n\n": 3,
	} {
		list := read(t, file)
		equal(t, file, faultsOf(list), nil)
		equal(t, file, list.Members, []memberlist.Member{
			{Row: row, Username: "ida", Name: "Holm, Ida", Email: "ida@example.org", Ratings: map[string]int{"chess": 1850}},
		})
	}
}

func TestOneDanishLetterIsEnoughInEveryEncoding(t *testing.T) {
	for _, saved := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	} {
		for _, name := range []string{"Søren", "Åse", "Kaj Å", "ø", "Ærø Ågård", "José"} {
			file, err := saved.NewEncoder().String("username;name\r\nabc;" + name + "\r\n")
			if err != nil {
				t.Fatal(err)
			}
			equal(t, fmt.Sprint(saved), read(t, file).Members[0].Name, name)
		}
	}
}

func TestARatingIsReadRightlyOrRefused(t *testing.T) {
	const refused = -1
	for cell, want := range map[string]int{
		"1850": 1850, "1.850": 1850, "1,850": 1850, "1 850": 1850, "1\u00a0850": 1850, "1850,0": 1850, "1850.00": 1850, "1.850,00": 1850,
		"1,850.0": 1850, "1623,5": 1624, "950": 950, "950,000": 950, "": 0, "0": 0, "-": 0,
		"1.85": refused, "1,85": refused, "18.50": refused, "0.850": refused, "1.850.0": refused, "18500": refused, "99": refused,
		"4000": refused, "-1850": refused, "1,85E+03": refused, "NaN": refused, "ca. 1800": refused, "#N/A": refused,
	} {
		list, got := read(t, "username;chess\nida;"+cell), refused
		if len(list.Faults) == 0 {
			got = list.Members[0].Ratings["chess"]
		}
		equal(t, cell, got, want)
	}
}

func TestEveryFaultIsNamedByTheRowThatASpreadsheetShows(t *testing.T) {
	list := read(t, strings.Join([]string{
		"sep=,", "Members", "username,name,email,chess,Chess", "ida,\"Two\nlines\"", "", "søren,,soren@,strong", "IDA", ",Nobody",
		"bob,Holm, Bob,bob@example.org,1850,x", `carl,Carl "C" Berg`, "dora,Deleted Player", "erik," + strings.Repeat("x", 101),
		"finn,F\uFFFDnn", "gro,\x1b[32mGro", `gus,"Gus`, "hans",
	}, "\n"))
	equal(t, "the faults", faultsOf(list), []string{
		"2 chess repeated_column", "5 username bad_username", "5 email bad_email", "5 chess bad_rating", "6 username repeated_username",
		"7 username no_username", "8  extra_cells", "9  misquoted", "10 name reserved_name", "11 name long_name", "12 name lost_letter",
		"13 name lost_letter", "14  misquoted",
	})
}

func TestColumnsThatAreNotReadAreNamed(t *testing.T) {
	equal(t, "ignored", read(t, ";;username;ches;Phone\n1;;ida;1850;").Ignored, []string{"A", "ches", "Phone"})
}

func TestWhatIsNoListIsRefused(t *testing.T) {
	for file, reason := range map[string]string{
		"PK\x03\x04\x14\x00[Content_Types].xml": "workbook",
		"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1":      "workbook",
		"\x1f\x8b\x08\x00\x12\x88\xff\x00\x03":  "not_text",
		"":                                      "no_header",
		"ida;Ida Holm":                          "no_header",
		"username;name\n;\n":                    "no_members",

		"username" + strings.Repeat("\nida", memberlist.MaxMembers+1): "too_many_members",
		"username" + strings.Repeat(";x", memberlist.MaxColumns):      "too_many_columns",
	} {
		_, err := memberlist.Read([]byte(file), memberlist.Options{})
		if refused, ok := errors.AsType[*refusal.Error](err); !ok || refused.Reason != reason {
			t.Errorf("%.40q gives %v, want %s", file, err, reason)
		}
	}
}

func TestAListThatIsWrittenIsReadBackAndHasNoFormula(t *testing.T) {
	members := []memberlist.Member{
		{Row: 2, Username: "007", Name: `=HYPERLINK("x");+1`, Email: "+a@example.org", Ratings: map[string]int{"dam": 1200}},
		{Row: 3, Username: "-x-", Name: "'t Hart", Ratings: map[string]int{}},
		{Row: 4, Username: "may1", Name: "Åse, \"Bimse\"", Ratings: map[string]int{"chess": 1850}},
	}
	for _, semicolons := range []bool{false, true} {
		file, err := memberlist.Write(members, semicolons)
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range []string{"\n'007", `"'=HYPERLINK(""x"");'+1"`, "'+a@", "\n'-x-", "\n'may1"} {
			equal(t, want, strings.Contains(file.String(), want), true)
		}
		equal(t, file.String(), read(t, file.String()).Members, members)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte("sep=;\nTitle\nusername;name;chess\nida;\"I\nda\";1.850\n\"x"))
	f.Fuzz(func(t *testing.T, file []byte) {
		list, err := memberlist.Read(file, memberlist.Options{})
		if err == nil && len(list.Members)+len(list.Faults) == 0 {
			t.Error("a list that is read has neither a member nor a fault")
		}
	})
}

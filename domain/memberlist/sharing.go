package memberlist

import "github.com/turnpost/turnpost/domain/refusal"

// Sharing has the rows of each address that an import gives out.
type Sharing map[string][]int

// Add notes a member's address. It returns the first row that has the same one, or 0, and a fault if too many have.
func (s Sharing) Add(m Member) (first int, faults []refusal.Fault) {
	if m.Email == "" {
		return 0, nil
	}
	earlier := s[m.Email]
	s[m.Email] = append(earlier, m.Row)
	if len(earlier) == 0 {
		return 0, nil
	}
	if len(earlier) >= MaxSharing {
		const detail = "at most {limit} members may share an address, and more have that of row {other_row}"
		cause := refusal.Of(refusal.InvalidFile, "too_many_sharing", detail, MaxSharing, earlier[0]).In(emailColumn)
		faults = []refusal.Fault{{Row: m.Row, Cause: cause}}
	}
	return earlier[0], faults
}

package certificate

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

var errStorage = errors.New("the directory of certificates cannot be used")

// storage is the files of one domain at one authority. So a certificate from a trial with another authority is never taken for a real one.
type storage struct {
	directory, domain string
}

func newStorage(config Config) storage {
	authority := url.QueryEscape(strings.NewReplacer("/", "_", ":", "_").Replace(strings.TrimPrefix(config.URL, "https://")))
	return storage{directory: filepath.Join(config.Data, "certificates", authority), domain: config.Domain}
}

func (s storage) readCertificate() (*tls.Certificate, error) {
	stored, err := os.ReadFile(filepath.Join(s.directory, s.domain+".pem"))
	if err != nil {
		return nil, err
	}
	return parse(stored, s.domain)
}

// writeCertificate puts the chain and its key in one file, so that no crash can leave one without the other.
func (s storage) writeCertificate(chainAndKey []byte) error {
	return s.write(s.domain+".pem", chainAndKey)
}

// readPace takes a file that is missing or damaged for one of no orders.
func (s storage) readPace() pace {
	var p pace
	stored, err := os.ReadFile(filepath.Join(s.directory, s.domain+".json"))
	if err != nil || json.Unmarshal(stored, &p) != nil {
		return pace{}
	}
	p.bound()
	return p
}

func (s storage) writePace(p pace) error {
	text, err := json.Marshal(p)
	if err != nil {
		return err
	}
	return s.write(s.domain+".json", text)
}

// accountKey makes a new key if the stored one is missing or damaged. An account holds nothing that a new one would lack.
func (s storage) accountKey() (crypto.Signer, error) {
	const name = "account.key"
	stored, err := os.ReadFile(filepath.Join(s.directory, name))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w: %w", errStorage, err)
	}
	if block, _ := pem.Decode(stored); block != nil {
		if key, err := x509.ParseECPrivateKey(block.Bytes); err == nil {
			return key, nil
		}
	}
	key, text, err := newKey()
	if err != nil {
		return nil, err
	}
	return key, s.write(name, text)
}

func (s storage) write(name string, content []byte) error {
	if err := replaceFile(filepath.Join(s.directory, name), content); err != nil {
		return fmt.Errorf("%w: %w", errStorage, err)
	}
	return nil
}

func replaceFile(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.OpenFile(path+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = draft.Write(content)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

// newKey returns a private key, and the same in PEM.
func newKey() (*ecdsa.PrivateKey, []byte, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, nil, err
	}
	der, err := x509.MarshalECPrivateKey(key)
	return key, pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: der}), err
}

func parse(chainAndKey []byte, domain string) (*tls.Certificate, error) {
	certificate, err := tls.X509KeyPair(chainAndKey, chainAndKey)
	if err != nil {
		return nil, err
	}
	return &certificate, certificate.Leaf.VerifyHostname(domain)
}

package store

import (
	"crypto/aes"
	"crypto/cipher"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// ErrKey means that the data is encrypted, and not with a key that was given.
var ErrKey = errors.New("the data is encrypted")

const keySize = 32

// Key encrypts records with AES-256-GCM. A nil Key leaves them as they are.
// What records are filed under stays readable, since bbolt must sort it.
type Key struct{ aead cipher.AEAD }

// ParseKey reads 32 bytes in hex or base64. A password will not do, since
// anybody with the file could try guesses at it. The error never quotes the text.
func ParseKey(text string) (*Key, error) {
	text = strings.TrimSpace(strings.TrimPrefix(text, "\ufeff"))
	secret, err := hex.DecodeString(text)
	if err != nil {
		secret, err = base64.StdEncoding.DecodeString(text)
	}
	if err != nil || len(secret) != keySize {
		return nil, fmt.Errorf("a key is %d random bytes, in hex or base64", keySize)
	}
	block, err := aes.NewCipher(secret)
	if err != nil {
		return nil, err
	}
	aead, err := cipher.NewGCMWithRandomNonce(block)
	return &Key{aead}, err
}

// binding ties a record to where it is filed, so that it opens nowhere else.
func binding(name bucket, k []byte) []byte { return slices.Concat([]byte(name), []byte{0}, k) }

func (e *Key) seal(name bucket, k, plain []byte) []byte {
	if e == nil {
		return plain
	}
	return e.aead.Seal(nil, nil, plain, binding(name, k))
}

func (e *Key) open(name bucket, k, sealed []byte) ([]byte, error) {
	if e == nil {
		return sealed, nil
	}
	return e.aead.Open(nil, nil, sealed, binding(name, k))
}

// proof is stored in an encrypted file, to tell the right key from a wrong one.
func (e *Key) proof() []byte { return e.seal(meta, key(proofName), nil) }

// keyFor finds the key that made a proof.
func (o Options) keyFor(proof []byte) (*Key, error) {
	if proof == nil {
		return nil, nil
	}
	if o.Key == nil && o.OldKey == nil {
		return nil, fmt.Errorf("%w, and no key is set", ErrKey)
	}
	for _, candidate := range []*Key{o.Key, o.OldKey} {
		if _, err := candidate.open(meta, key(proofName), proof); candidate != nil && err == nil {
			return candidate, nil
		}
	}
	return nil, fmt.Errorf("%w with another key than the one that is set", ErrKey)
}

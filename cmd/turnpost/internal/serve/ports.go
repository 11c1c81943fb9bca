package serve

import (
	"errors"
	"fmt"
	"net"
	"os"
	"syscall"
)

// openPort listens for some part of the server, at the address of a flag.
func openPort(part, flag, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%s cannot listen on %s: %w; %schoose another address with %s", part, address, err, portAdvice(err), flag)
	}
	return listener, nil
}

func portAdvice(err error) string {
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return `stop the program that has the port ("sudo ss -ltnp" names it), or `
	case errors.Is(err, os.ErrPermission):
		return `run it with the systemd unit in the manual, allow it low ports with "sudo setcap cap_net_bind_service=+ep PROGRAM", or `
	}
	return ""
}

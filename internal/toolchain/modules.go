package toolchain

import (
	"path/filepath"
	"sync"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// standardModules are those of the judge's Python 3.13, on Linux. Editors import some by
// accident that it no longer has, such as cgi and distutils.
const standardModules = `abc antigravity argparse array ast asyncio atexit base64 bdb binascii bisect builtins bz2 cProfile calendar cmath cmd
	code codecs codeop collections colorsys compileall concurrent configparser contextlib contextvars copy copyreg csv
	ctypes curses dataclasses datetime dbm decimal difflib dis doctest email encodings ensurepip enum errno faulthandler
	fcntl filecmp fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib grp
	gzip hashlib heapq hmac html http idlelib imaplib importlib inspect io ipaddress itertools json keyword linecache
	locale logging lzma mailbox marshal math mimetypes mmap modulefinder multiprocessing netrc ntpath nturl2path numbers
	opcode operator optparse os pathlib pdb pickle pickletools pkgutil platform plistlib poplib posix posixpath pprint
	profile pstats pty pwd py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource
	rlcompleter runpy sched secrets select selectors shelve shlex shutil signal site smtplib socket socketserver sqlite3
	sre_compile sre_constants sre_parse ssl stat statistics string stringprep struct subprocess symtable sys sysconfig
	syslog tabnanny tarfile tempfile termios textwrap this threading time timeit tkinter token tokenize tomllib trace
	traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uuid venv warnings wave weakref
	webbrowser wsgiref xml xmlrpc zipapp zipfile zipimport zlib zoneinfo`

// imports returns the tokens with which the names of imported modules begin.
func (c *copied) imports() (starts []int) {
	for i, t := range c.tokens {
		begins := i == 0 || c.tokens[i-1].Line < t.Line || c.is(i-1, "; :")
		if !begins || !c.is(i, "import from") {
			continue
		}
		for j := i + 1; j < len(c.tokens) && c.tokens[j].Line == t.Line && !c.is(j, "; import"); j++ {
			if (j == i+1 || c.word(j-1) == ",") && c.tokens[j].Kind == syntax.Name {
				starts = append(starts, j)
			}
		}
	}
	return starts
}

// supplyModules puts beside c the learner's own modules that a file imports, and notes
// every module that the judge lacks. An import that is tried, or made on some condition,
// may do no harm there.
func (c *copied) supplyModules(file *copied) {
	isGuarded := sync.OnceValue(c.guarded)
	for _, i := range file.imports() {
		module, t := file.word(i), file.tokens[i]
		if syntax.Among(module, standardModules) || module[0] == '_' {
			continue
		}
		id, advice := judge.Refused, i18n.M("do without {0}. The judge has only the standard library of Python 3.13.", module)
		for path, j := "", i; j < i+longest; j += 2 {
			path = filepath.Join(path, file.word(j))
			for _, name := range []string{path + ".py", filepath.Join(path, "__init__.py")} {
				if text, found := c.neighbour(name); found {
					id, advice = judge.LocalFile, i18n.M("put what you need of {0} into the source. The judge takes one file.", name)
					if _, done := c.beside[name]; !done {
						c.beside[name] = text
						c.supplyModules(newCopied(text, c.language))
					}
				}
			}
			if file.word(j+1) != "." && (file.word(j+1) != "import" || file.word(i-1) != "from") {
				break
			}
		}
		if file == c && !isGuarded()[i] {
			c.note(id, t, advice)
		}
	}
}

// guarded returns the tokens that stand in a try statement or a branch.
func (c *copied) guarded() map[int]bool {
	tokens := map[int]bool{}
	if len(c.tokens) > source.MaxTokens {
		return tokens
	}
	t := syntax.Parse(c.code, c.language)
	for s := range t.Top.All() {
		for i := s.From; i < s.To && t.Is(s.From, "try if") && !t.Is(s.From+1, "__name__"); i++ {
			tokens[i] = true
		}
	}
	return tokens
}

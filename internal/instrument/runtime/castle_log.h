/* What an instrumented program in C or C++ calls. It includes no header, whose names
   might be the program's too, as might any that begins with "castle". */

typedef __SIZE_TYPE__ runlog_size;
typedef long long runlog_whole;
/* Writes a value that is no array. */
typedef void (*runlog_writer)(const void *at, runlog_size size);

#ifdef __cplusplus
typedef bool runlog_truth;
extern "C" {
#else
typedef int runlog_truth;
#endif
extern runlog_size runlog_watched;
/* The shape has an a for each level that is an array and a p for a pointer, and the sizes
   are those of the variable, its first item, and so on. A flat value is all in its own bytes. */
void runlog_watch(const char *key, const volatile void *at, const char *shape, runlog_writer, int flat,
                  runlog_size, runlog_size, runlog_size, runlog_size);
void runlog_leave(runlog_size *watched);
void runlog_step(int site);
void runlog_side(int site, int index, runlog_whole);
runlog_truth runlog_test(int site, int outcome);

void runlog_number(runlog_whole);
void runlog_text(const char *);
int runlog_open(int is_object); /* returns how many items to write */
void runlog_close(void);
int runlog_is_outermost(void);
void runlog_write_number(const void *, runlog_size);
void runlog_write_words(const void *, runlog_size);

void *runlog_malloc(runlog_size);
void *runlog_calloc(runlog_size, runlog_size);
void *runlog_realloc(void *, runlog_size);
void runlog_free(void *);
#ifdef __cplusplus
}
#endif

#define RUNLOG_BLOCK runlog_size runlog_block __attribute__((cleanup(runlog_leave))) = runlog_watched;

#ifndef __cplusplus

#define RUNLOG_AT_START(n) __attribute__((constructor)) static void runlog_start_##n(void)

#define RUNLOG_SIDE(site, index, x) __extension__({ \
    __typeof__(1 ? x : x) runlog_value = x; \
    if (__builtin_classify_type(runlog_value) == 1) runlog_side(site, index, (runlog_whole)runlog_value); \
    runlog_value; \
})

/* C cannot list the fields of a struct, so it is taken for a row of ints. */
#define RUNLOG_TYPE(x) __builtin_classify_type(x) <= 4 ? runlog_write_number : runlog_write_words, 1

#else

/* Not before the variables above it have been constructed. */
#define RUNLOG_AT_START(n) \
    static void runlog_start_##n(); \
    static bool runlog_started_##n = (runlog_start_##n(), true); \
    static void runlog_start_##n()

#define RUNLOG_TYPE(x) runlog::type_of((__typeof__(&x))0), runlog::is_flat((__typeof__(&x))0)

#define RUNLOG_SIDE runlog::side

namespace runlog {

template <class T> void write(const T &);

/* Of the overloads of spell that fit a type, the one of the highest rank is taken. */
template <int n> struct rank : rank<n - 1> {};
template <> struct rank<0> {};

template <class T> void spell(const T &, rank<0>) { runlog_text("_"); }

template <class T> auto spell(const T &x, rank<1>) -> decltype(void(x % 1), void(runlog_whole(x))) {
    runlog_whole n = runlog_whole(x);
    runlog_number(sizeof x == 1 && '0' <= n && n <= '9' ? n - '0' : n);
}

template <class T> void item(const T &x) { write(x), runlog_text(","); }

template <class T> void field(const char *name, const T &x) {
    if (runlog_is_outermost()) runlog_text(name), runlog_text(":");
    item(x);
}

template <int> void get(); /* so that get<i> finds the tuple's */
template <int n> struct parts {
    template <class T> static void write(const T &x) { parts<n - 1>::write(x), item(get<n - 1>(x)); }
};
template <> struct parts<0> {
    template <class T> static void write(const T &) {}
};

/* A pair or a tuple. */
template <template <class...> class T, class... Parts>
auto spell(const T<Parts...> &x, rank<2>) -> decltype(void(get<0>(x))) {
    runlog_open(0), parts<sizeof...(Parts)>::write(x), runlog_close();
}

template <class T> auto spell(const T &bits, rank<3>) -> decltype(void(bits.test(0))) {
    for (runlog_size i = 0, keep = runlog_open(0); i < keep && i < bits.size(); i++) item(bits.test(i));
    runlog_close();
}

template <class T> auto spell(const T &all, rank<4>) -> decltype(void(all.begin() != all.end()), void(all.size())) {
    int keep = runlog_open(0);
    for (auto i = all.begin(), end = all.end(); keep-- > 0 && i != end; ++i) item(*i);
    runlog_close();
}

template <class T, runlog_size n> void spell(const T (&all)[n], rank<4>) {
    for (runlog_size i = 0, keep = runlog_open(0); i < keep && i < n; i++) item(all[i]);
    runlog_close();
}

/* A queue or a stack, whose items only a class derived from it may see. */
template <class T> struct inside : T {
    static const typename T::container_type &of(const T &x) { return x.*&inside::c; }
};
template <class T> auto spell(const T &x, rank<5>) -> decltype(void(sizeof(typename T::container_type)), void(x.size())) {
    write(inside<T>::of(x));
}

template <class T> auto spell(const T &x, rank<6>) -> decltype(x.runlog_fields()) {
    runlog_open(1), x.runlog_fields(), runlog_close();
}

template <class T> void note(int, int, const T &, rank<0>) {}
template <class T> auto note(int site, int index, const T &x, rank<1>) -> decltype(void(x % 1), void(runlog_whole(x))) {
    runlog_side(site, index, runlog_whole(x));
}
template <class T> T &&side(int site, int index, T &&x) { return note(site, index, x, rank<1>()), static_cast<T &&>(x); }

template <class T> void write(const T &x) { spell(x, rank<6>()); }
template <class T> void write_at(const void *at, runlog_size) { write(*static_cast<const T *>(at)); }
template <class T> runlog_writer type_of(const T *) { return write_at<T>; }
template <class T> int is_flat(const T *) { return __has_trivial_destructor(T); }

}

#endif

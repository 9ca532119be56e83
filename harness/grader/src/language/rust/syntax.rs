//! Rust as statements, and the places where a probe can go.

use std::{mem, thread};

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, FnArg, ReturnType, Stmt};

use super::Rust;
use crate::language::probing::{Idioms, MAX_TOKENS, Probing, Span, Statement, Syntax};
use crate::language::{Language, tokens};

/// Parsing takes a few frames for each level of nesting, and every token may open one.
const PARSER_STACK: usize = 32_000 * MAX_TOKENS;

/// A file, as far as probes need it.
#[derive(Default)]
pub(super) struct Parsed {
    pub statements: Vec<Statement>,
    /// The expressions that a choice between two values can stand in for.
    pub values: Vec<Span>,
    pub functions: Vec<Function>,
    /// The start of the inside of each loop.
    pub loops: Vec<usize>,
    /// Each struct with its named fields.
    pub structs: Vec<(String, Vec<String>)>,
}

pub(super) struct Function {
    pub name: String,
    pub start: usize,
    /// What is between its braces.
    pub body: Span,
    /// Each name that its parameters bind, with the type of that parameter.
    pub parameters: Vec<(String, String)>,
    pub result: Option<Span>,
}

impl Probing for Rust {
    fn syntax(&self, text: &str) -> Option<Syntax> {
        Some(Syntax { statements: with_parser(|| parse(text))?.statements, text: text.into() })
    }

    fn idioms(&self) -> &'static Idioms {
        &Idioms {
            truths: ["false", "true"],
            end: ";",
            negated: "!({x})",
            rest: "&{x}[1..]",
            passing_on: &[
                "return {x};",
                "if {x} { return true; }",
                "if let Some(found) = {x} { return Some(found); }",
                "if !{x} { return false; }",
                "{x}?;",
            ],
            keeping: &["{name} += {x};", "{name} |= {x};", "{name}.extend({x});", "{name} = {x};"],
            copied: None,
            renewed: None,
            slips: &[
                ("&&", "||"),
                ("..", "..="),
                ("true", "false"),
                ("vec![]", "vec![Default::default()]"),
                ("Vec::new()", "vec![Default::default()]"),
                ("None", "Some(Default::default())"),
                (".rev()", ""),
                (".abs()", ""),
                (".len()", ".chars().count()"),
                ("pop_front", "pop_back"),
                ("std::mem::take(", "Clone::clone("),
                ("mem::take(", "Clone::clone("),
            ],
        }
    }
}

/// Does `work` on a thread that has room to parse, and whose end frees what the parser keeps.
pub(super) fn with_parser<T: Send>(work: impl FnOnce() -> Option<T> + Send) -> Option<T> {
    let parser = thread::Builder::new().stack_size(PARSER_STACK);
    thread::scope(|scope| parser.spawn_scoped(scope, work).ok()?.join().ok()?)
}

/// Call it inside [`with_parser`].
pub(super) fn parse(text: &str) -> Option<Parsed> {
    if tokens::split(Language::Rust, text).len() > MAX_TOKENS {
        return None;
    }
    let (parsed, parent, block, owner, has_value) = Default::default();
    let mut reader = Reader { text, parsed, parent, block, owner, has_value };
    reader.visit_file(&syn::parse_str(text).ok()?);
    Some(reader.parsed)
}

struct Reader<'a> {
    text: &'a str,
    parsed: Parsed,
    parent: Option<usize>,
    block: usize,
    /// The type whose `impl` is being read.
    owner: String,
    /// Whether the value of the block or expression that is being read is used.
    has_value: bool,
}

impl Reader<'_> {
    /// Adds a statement, and whatever `read_inside` finds in it.
    fn add(&mut self, node: &impl Spanned, is_value: bool, read_inside: impl FnOnce(&mut Self)) {
        let (span, line) = (node.span().byte_range(), node.span().start().line);
        let (parent, block) = (self.parent, self.block);
        self.parent = Some(self.parsed.statements.len());
        self.parsed.statements.push(Statement {
            span,
            line,
            parent,
            block,
            is_value,
            defines: None,
        });
        read_inside(self);
        self.parent = parent;
    }

    fn function(&mut self, item: &impl Spanned, signature: &syn::Signature, body: &Block) {
        let (name, mut parameters) = (signature.ident.to_string(), Vec::new());
        for parameter in &signature.inputs {
            let written = |node: &dyn Spanned| &self.text[node.span().byte_range()];
            match parameter {
                FnArg::Receiver(own) => {
                    let kind = written(own).replace("self", &self.owner);
                    parameters.push(("self".into(), kind));
                }
                FnArg::Typed(typed) => {
                    let mut names = Names::default();
                    names.visit_pat(&typed.pat);
                    let kind = written(&typed.ty).replace("Self", &self.owner);
                    parameters.extend(names.0.into_iter().map(|name| (name, kind.clone())));
                }
            }
        }
        let names = parameters.iter().map(|(name, _)| name.clone()).collect();
        let defines = Some((name.clone(), names));
        let result = match &signature.output {
            ReturnType::Type(_, kind) => Some(kind.span().byte_range()),
            ReturnType::Default => None,
        };
        let (start, inside) = (item.span().byte_range().start, inside(body));
        self.has_value = result.is_some();
        if signature.constness.is_none() && name != "main" {
            self.parsed.functions.push(Function { name, start, body: inside, parameters, result });
        }
        let index = self.parsed.statements.len();
        self.add(item, false, |reader| reader.visit_block(body));
        self.parsed.statements[index].defines = defines;
    }
}

impl<'ast> Visit<'ast> for Reader<'_> {
    fn visit_item_fn(&mut self, item: &'ast syn::ItemFn) {
        self.function(item, &item.sig, &item.block);
    }

    fn visit_impl_item_fn(&mut self, item: &'ast syn::ImplItemFn) {
        self.function(item, &item.sig, &item.block);
    }

    fn visit_item_impl(&mut self, item: &'ast syn::ItemImpl) {
        let owner = self.text[item.self_ty.span().byte_range()].to_owned();
        let outer = mem::replace(&mut self.owner, owner);
        visit::visit_item_impl(self, item);
        self.owner = outer;
    }

    fn visit_item_struct(&mut self, item: &'ast syn::ItemStruct) {
        let fields = item.fields.iter().filter_map(|field| Some(field.ident.as_ref()?.to_string()));
        self.parsed.structs.push((item.ident.to_string(), fields.collect()));
    }

    // These are worked out by the compiler, where nothing can be switched.
    fn visit_item_const(&mut self, _: &'ast syn::ItemConst) {}
    fn visit_item_static(&mut self, _: &'ast syn::ItemStatic) {}
    fn visit_type(&mut self, _: &'ast syn::Type) {}
    fn visit_pat(&mut self, _: &'ast syn::Pat) {}

    fn visit_block(&mut self, block: &'ast Block) {
        let (outer, has_value) = (self.block, self.has_value);
        for (index, statement) in block.stmts.iter().enumerate() {
            let is_open = matches!(
                statement,
                Stmt::Expr(_, None) | Stmt::Macro(syn::StmtMacro { semi_token: None, .. })
            );
            let is_value = has_value && is_open && index + 1 == block.stmts.len();
            self.block = inside(block).start;
            self.has_value = is_value || matches!(statement, Stmt::Local(_));
            match statement {
                Stmt::Item(item) => self.visit_item(item),
                _ => self.add(statement, is_value, |reader| reader.visit_stmt(statement)),
            }
        }
        (self.block, self.has_value) = (outer, has_value);
    }

    fn visit_stmt_macro(&mut self, statement: &'ast syn::StmtMacro) {
        self.parsed.values.push(statement.mac.span().byte_range());
    }

    fn visit_expr(&mut self, expression: &'ast Expr) {
        let has_value = self.has_value;
        match expression {
            Expr::ForLoop(syn::ExprForLoop { body, .. })
            | Expr::While(syn::ExprWhile { body, .. })
            | Expr::Loop(syn::ExprLoop { body, .. }) => {
                self.parsed.loops.push(inside(body).start);
                self.has_value = false;
            }
            Expr::If(syn::ExprIf { cond, .. }) if !matches!(**cond, Expr::Let(_)) => {
                self.parsed.values.push(cond.span().byte_range());
            }
            Expr::If(_) | Expr::Match(_) | Expr::Block(_) => {}
            // These may be places, which a choice would copy.
            Expr::Path(_)
            | Expr::Field(_)
            | Expr::Reference(_)
            | Expr::Let(_)
            | Expr::Closure(_) => {}
            Expr::Unary(syn::ExprUnary { op: syn::UnOp::Deref(_), .. }) => {}
            Expr::Index(index) => self.parsed.values.push(index.index.span().byte_range()),
            _ => {
                self.parsed.values.push(expression.span().byte_range());
                self.has_value = true;
            }
        }
        visit::visit_expr(self, expression);
        self.has_value = has_value;
    }
}

/// The names that a pattern binds.
#[derive(Default)]
struct Names(Vec<String>);

impl Visit<'_> for Names {
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.0.push(pattern.ident.to_string());
    }
}

fn inside(block: &Block) -> Span {
    let braces = block.brace_token.span;
    braces.open().byte_range().end..braces.close().byte_range().start
}

//44114748b7eaadc8
"use strict";var g=Object.defineProperty;var M=Object.getOwnPropertyDescriptor;var y=Object.getOwnPropertyNames;var v=Object.prototype.hasOwnProperty;var N=(e,s)=>{for(var t in s)g(e,t,{get:s[t],enumerable:!0})},$=(e,s,t,i)=>{if(s&&typeof s=="object"||typeof s=="function")for(let r of y(s))!v.call(e,r)&&r!==t&&g(e,r,{get:()=>s[r],enumerable:!(i=M(s,
r))||i.enumerable});return e};var G=e=>$(g({},"__esModule",{value:!0}),e);var j={};N(j,{default:()=>l});module.exports=G(j);var k=require("node:fs");var A=require("node:fs");function T({status:e}){return e==="failed"||e==="errored"}function E(e,s){let t="",i=n=>{t+=`${JSON.stringify(n)}
`},r=()=>{d(()=>(0,A.appendFileSync)(e,t)),t=""};return{path:e,isEnded:!1,failures:[],flush:r,mark(n){this.isEnded=n==="end",i({event:n,runner:s}),r()},needsTests:n=>i({event:"needs-tests",runner:s,file:n}),
test(n){T({runner:s,...n})&&this.failures.push(n.name),i({event:"test",runner:s,...n,name:n.name.slice(0,1e3),message:n.message?.slice(0,2e3)})}}}function d(e){try{e()}catch{}}function R(e){let s=String(
e?.message??e),t=/^\s+at (?!.*(?:node_modules|node:|node-probe))(.*:\d+:\d+\)?)$/m.exec(e?.stack??"")?.[1],i=e?.matcherResult!==void 0||/assert/i.test(`${e?.name} ${e?.code}`)||/^(?:\S+: )?(?:expect[(.]|Snapshot .* mismatched)/.
test(s);return{message:s.slice(0,1700)+(t?`
at ${t}`:""),isAssertion:i}}var S=require("node:fs");var{DONEGATE_TEST_SET_ASIDE:a,DONEGATE_ROOT:O}=process.env;var w=new Set(a&&a!=="*"?(0,S.readFileSync)(a,"utf8").split(`
`):[]);function x(e){let s=t=>t.replaceAll(`${O}/`,"").slice(0,1e3).replaceAll(`
`," ");return e.length>0&&(a==="*"||e.every(t=>w.has(s(t))))}var l=class{log;constructor(s,{path:t}){this.log=E(t,"jest")}onRunStart(){this.log.mark("start")}onTestResult(s,t){d(()=>P(this.log,t)),this.log.flush()}onRunComplete(s,t){this.log.mark("end"),x(this.
log.failures)&&(Object.assign(t,{numFailedTests:0,numRuntimeErrorTestSuites:0}),Object.assign(t.snapshot,{failure:!1}))}};function P(e,{testFilePath:s,testResults:t,testExecError:i,failureMessage:r}){
if(i){let u=i.message||r;e.test({file:s,name:s,status:"errored",isWholeFile:!0,isAssertion:!1,message:u})}let n=X(s);for(let{ancestorTitles:u,title:p,status:c,failing:_,failureMessages:F,failureDetails:L}of t){
let m={file:s,name:[...u,p].join(" > ")};if(c==="failed"){let[o=""]=F,b={name:/^(?:\w*Assertion\w*|assert\b)/.exec(o)?.[0],...L?.[0],message:o.split(/\n\s+at /)[0],stack:o};e.test({...m,status:c,...R(
b)})}else{let o=c==="passed"&&!(_??n.includes(p));e.test({...m,status:o?"passed":"skipped"})}}}function X(e){return[...(0,k.readFileSync)(e,"utf8").matchAll(/\b(?:it|test)(?:\.\w+)?\.failing\(\s*(['"`])(.*?)\1/g)].
map(t=>t[2])}
